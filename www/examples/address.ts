export function examplesPage(language: string): string {
  return language === "en" ? "examples.html" : `examples.${language}.html`;
}
