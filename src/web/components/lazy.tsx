import type { ComponentType, JSX } from "preact";
import { useAnswer } from "../worker/answers.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  return (props: P): JSX.Element | null => {
    const { error } = useAnswer(null, async () => {
      Loaded ??= await load();
    });
    if (Loaded) return <Loaded {...props} />;
    return error ? <p role="alert">This part could not be loaded. Reload the page when you have a signal.</p> : null;
  };
}
