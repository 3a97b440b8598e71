import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FieldStart } from "../../../api/field-board.ts";
import type { FieldPlan } from "../../../api/index.ts";
import { address, go } from "../../screens/route.ts";
import { freshId } from "../../storage/ids.ts";
import { preferences } from "../../storage/preferences.ts";
import { all, change } from "../../storage/store.ts";
import { worker } from "../../worker/client.ts";
import { Button, Input, Select } from "../controls.tsx";

export function NewField({ system, example, trapper, classes }: FieldStart): JSX.Element {
  const [form, setForm] = useState({
    class: trapper.class,
    level: String(trapper.level),
    survival: "",
    materials: "20",
  });
  const set = (field: keyof typeof form) => (value: string) => setForm({ ...form, [field]: value });
  const begin = async (plan: FieldPlan): Promise<void> => {
    const id = freshId();
    const kept = {
      name: `Ambush ${all("field").length + 1}`,
      system,
      plan: { ...plan, seed: id, rules: preferences().rules?.[system] },
      steps: [],
    };
    await worker().fields.allow(kept);
    await change("field", id, () => kept);
    go(address("field", { id }));
  };
  const own: FieldPlan = {
    trapper: {
      name: "Trapper",
      class: form.class,
      level: Number(form.level),
      at: "A1",
      ...(form.survival && { skills: { survival: Number(form.survival) } }),
    },
    materials: form.materials === "" ? undefined : Number(form.materials),
  };
  return (
    <section class="panel">
      <h2>A new ambush in {SYSTEM_NAMES[system]}</h2>
      <div class="grid">
        <Select label="Trapper's class" value={form.class} options={classes} onPick={set("class")} />
        <Input type="number" label="Level" value={form.level} onType={set("level")} />
        <Input type="number" label="Survival" placeholder="by class" value={form.survival} onType={set("survival")} />
        <Input
          type="number"
          label="Materials"
          placeholder="no limit"
          value={form.materials}
          onType={set("materials")}
        />
      </div>
      <div class="row tools">
        <Button kind="main" onPress={() => begin(own)}>
          Empty field
        </Button>
        <Button onPress={() => begin(example)}>Open the example</Button>
      </div>
    </section>
  );
}
