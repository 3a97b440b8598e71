#!/usr/bin/env node
import { load } from "./compiled.ts";

load("./cli-main.cjs");
