import { SEARCHED, type SearchResults } from '@mihenk/shared/contracts/search';
import { recordPath } from '@mihenk/shared/urls';
import { IconBuildingFactory2, IconCrane, IconFileText, IconFolders } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import classes from './search.module.css';
import { texts } from './texts';

const ICONS = {
  organizations: IconBuildingFactory2,
  projects: IconFolders,
  documents: IconFileText,
  equipment: IconCrane,
};

interface HitsProps {
  /** An option's own id is this followed by its path. */
  id: string;
  results: SearchResults;
  active: string;
  onChoose: (path: string) => void;
}

export function Hits({ id, results, active, onChoose }: HitsProps): ReactNode {
  const t = useTexts(texts);
  useEffect(() => {
    document.getElementById(id + active)?.scrollIntoView({ block: 'nearest' });
  }, [id, active]);

  return (
    <div id={id} role="listbox" aria-label={t('title')}>
      {SEARCHED.filter((list) => results[list].length > 0).map((list) => (
        <div key={list} role="group" aria-label={t(list)}>
          <div className={classes.group} aria-hidden>
            {t(list)}
          </div>
          {results[list].map((hit) => {
            const [path, Icon] = [recordPath(list, hit.id), ICONS[list]];
            return (
              <div
                key={path}
                id={id + path}
                role="option"
                aria-selected={path === active}
                className={classes.hit}
                onClick={() => onChoose(path)}
              >
                <Icon size={18} stroke={1.6} />
                <div>
                  <strong>{hit.name}</strong> <span>{hit.detail}</span>
                </div>
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
}
