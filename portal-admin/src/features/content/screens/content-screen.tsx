import { IconArticle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ListScreen } from '../list-screen';
import { useWords } from '../list-spec';
import { useItemParts } from '../use-item-parts';

export default function ContentScreen(): ReactNode {
  const [search] = useSearchParams();
  return (
    <ListScreen
      {...useItemParts()}
      words={useWords('content')}
      icon={IconArticle}
      defaults={{ type: search.get('type') ?? 'page' }}
    />
  );
}
