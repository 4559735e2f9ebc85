import { say, type Language } from '@mihenk/shared/language';
import { matchesSearch } from '@mihenk/shared/text/fold';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import type { LibraryDocument } from '../cms/model';
import { inLanguage } from '../texts/in-language';
import { LIBRARY } from '../texts/library';
import { DocumentPreview } from './DocumentPreview';
import { DocumentRow } from './DocumentRow';
import { useIslandRoot } from './use-island-root';

interface Props {
  language: Language;
  documents: LibraryDocument[];
}

export default function Library({ language, documents }: Props): ReactElement {
  const root = useIslandRoot<HTMLDivElement>();
  const search = useRef<HTMLInputElement>(null);
  const select = useRef<HTMLSelectElement>(null);
  const [filter, setFilter] = useState({ query: '', category: '' });
  const [previewed, setPreviewed] = useState<LibraryDocument>();
  const t = inLanguage(LIBRARY, language);

  // The fields are uncontrolled and read once at the start, for what was typed before React came.
  const readFilter = useCallback(
    () => setFilter({ query: search.current?.value ?? '', category: select.current?.value ?? '' }),
    [],
  );
  useEffect(readFilter, [readFilter]);

  const categories = new Map(
    documents.flatMap(({ category }) =>
      category.value ? [[category.value, category.language]] : [],
    ),
  );
  const shown = documents.filter(
    ({ name, description, category }) =>
      (!filter.category || category.value === filter.category) &&
      matchesSearch(filter.query, [name.value, description.value ?? '']),
  );

  return (
    <div ref={root}>
      <div className="library-filters needs-script screen-only" role="search">
        <div className="field">
          <label htmlFor="library-search">{t.search}</label>
          <input
            ref={search}
            id="library-search"
            className="input"
            type="search"
            onChange={readFilter}
          />
          <span className="icon icon-search" />
        </div>
        <div className="field">
          <label htmlFor="library-category">{t.category}</label>
          <select ref={select} id="library-category" className="input" onChange={readFilter}>
            <option value="">{t.allCategories}</option>
            {[...categories].map(([name, lang]) => (
              <option key={name} value={name} lang={lang}>
                {name}
              </option>
            ))}
          </select>
        </div>
        <p className="small" role="status">
          {say(LIBRARY.count, language, { count: shown.length })}
        </p>
      </div>
      {shown.length === 0 ? (
        <p className="empty">{t.none}</p>
      ) : (
        <ul>
          {shown.map((document) => (
            <DocumentRow
              key={document.id}
              language={language}
              document={document}
              onPreview={() => setPreviewed(document)}
            />
          ))}
        </ul>
      )}
      {previewed && (
        <DocumentPreview
          language={language}
          document={previewed}
          onClose={() => setPreviewed(undefined)}
        />
      )}
    </div>
  );
}
