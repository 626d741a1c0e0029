/** The languages of the site's menu, each in its own words. */
export const SHIPPED_LANGUAGES: Record<string, string> = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  zh: "简体中文",
  ar: "العربية",
};
