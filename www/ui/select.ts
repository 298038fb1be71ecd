import { html, type TemplateResult } from "lit-html";

/** A labelled list to choose from. Each option is a value and its label. */
export function select<Value>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = (event: Event): void => {
    const option = options[(event.target as HTMLSelectElement).selectedIndex];
    if (option) {
      choose(option[0]);
    }
  };
  return html`<label class="field"><span>${label}</span><select @change=${onChange}>
    ${options.map(([value, text]) => html`<option value=${String(value)} .selected=${value === chosen}>${text}</option>`)}
  </select></label>`;
}
