// Small helpers for building the page. Strings always become text, never markup.

type Child = Node | string | false | null | undefined;

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as E;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export interface Action {
  label: string;
  run(): unknown;
  primary?: boolean;
}

export function button(action: Action): HTMLButtonElement {
  const made = element("button", { type: "button", class: action.primary ? "primary" : "" }, action.label);
  made.onclick = () => action.run();
  return made;
}

export function setPressed(toggle: HTMLElement, isPressed: boolean): void {
  toggle.setAttribute("aria-pressed", String(isPressed));
}

/** Whether a control is in sight and can take the focus. */
export function isUsable(control: Element | null): boolean {
  if (!(control instanceof HTMLElement) || control.matches(":disabled, [inert] *")) return false;
  return control.offsetParent !== null && getComputedStyle(control).visibility === "visible";
}

/** Makes a button ask for a file. `wanted` are further attributes of the input. */
export function onFileChosen(opener: HTMLElement, take: (file: File) => Promise<void>, wanted = {}): void {
  const picker = element("input", { type: "file", hidden: "", ...wanted });
  opener.after(picker);
  opener.onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    // Emptied, or choosing the same file again would be no change.
    if (file) await take(file).finally(() => (picker.value = ""));
  };
}

/** The one place where markup comes in: the engine's SVG, which holds none of a user's text. */
export function draw(parent: Element, picture: string): void {
  parent.innerHTML = picture;
}

export function download(name: string, type: string, content: string): void {
  const address = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** Says something to a screen reader alone. */
export function speak(text: string): void {
  byId("spoken").textContent = text;
}

/** Whether a key or a paste belongs to a dialog, and not to the game. */
export function isInDialog(event: Event): boolean {
  return event.target instanceof Element && event.target.closest("dialog[open]") !== null;
}
