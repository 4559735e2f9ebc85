/** On one line a heading would read as the start of the sentence below it. Headings alone stay. */
export function withoutHeadings(html: string): string {
  const rest = html
    .split(/(?=<\/?h[1-6][\s>])/)
    .filter((part) => !/^<h[1-6][\s>]/.test(part))
    .join('');
  return rest.replace(/<[^<>]*>/g, '').trim() ? rest : html;
}
