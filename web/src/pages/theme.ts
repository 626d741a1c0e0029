export const isTheme = (value: string): boolean => /^(light|dark)$/i.test(value.trim());

/** Anything but "light" or "dark" leaves it to the reader's system. */
export function showTheme(theme = ""): void {
  document.documentElement.dataset.theme = isTheme(theme) ? theme.trim().toLowerCase() : "";
}
