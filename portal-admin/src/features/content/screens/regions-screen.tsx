import { regions } from '@mihenk/shared/content/lists/regions';
import { pick } from '@mihenk/shared/content/translation';
import { formatPhone } from '@mihenk/shared/text/phone';
import { IconMapPin } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../locales/use-texts';
import { ListScreen } from '../list-screen';
import { useWords } from '../list-spec';

export default function RegionsScreen(): ReactNode {
  const language = useLanguage();
  return (
    <ListScreen
      descriptor={regions}
      words={useWords('regions')}
      icon={IconMapPin}
      facts={(region) => [
        ...(['cities', 'services'] as const).map((name) => {
          const names = pick(region, name, language).value.join(', ');
          return names && `${regions.fields[name].label[language]}: ${names}`;
        }),
        region.contactPhone && formatPhone(region.contactPhone),
        region.contactEmail,
      ]}
    />
  );
}
