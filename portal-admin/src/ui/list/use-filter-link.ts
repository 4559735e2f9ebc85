import { useLocation } from 'react-router-dom';

/** Makes links to the present screen with these filters changed, from its first page. */
export function useFilterLink(): (changes: Record<string, string | undefined>) => string {
  const { pathname, search } = useLocation();
  return (changes) => {
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ page: undefined, ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    const query = next.toString();
    return query ? `${pathname}?${query}` : pathname;
  };
}
