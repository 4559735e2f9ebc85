import { Button, NativeSelect, TextInput } from '@mantine/core';
import { labCategories } from '@mihenk/shared/content/lists/lab-categories';
import { labTests } from '@mihenk/shared/content/lists/lab-tests';
import { pick } from '@mihenk/shared/content/translation';
import { contentContracts, type EditedRecord } from '@mihenk/shared/contracts/content';
import { MAX_PAGE_SIZE } from '@mihenk/shared/contracts/list';
import { ADMIN } from '@mihenk/shared/urls';
import { IconFlask, IconListDetails } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../../api/queries';
import { useLanguage, useTexts } from '../../../locales/use-texts';
import type { OwnInputProps } from '../../../ui/content/field-grid';
import { FilterSelect } from '../../../ui/list/filters';
import { ListScreen } from '../list-screen';
import { useWords } from '../list-spec';
import { texts } from '../texts';

const { list: categoryList } = contentContracts(labCategories);

function useCategories(): EditedRecord<typeof labCategories>[] {
  return useApi(categoryList, { query: { pageSize: MAX_PAGE_SIZE } }).data?.items ?? [];
}

function CategoryInput({ label, error, value, onChange }: OwnInputProps): ReactNode {
  const t = useTexts(texts);
  const offered = useCategories().flatMap(({ name, isActive }) => (isActive ? name : []));
  return (
    <NativeSelect
      {...{ label, error, value }}
      lang="tr"
      description={t('categoryHint')}
      data={offered.includes(value) ? offered : [value, ...offered]}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** The server fills in the English of a listed category. Only that of any other is typed. */
function EnglishCategoryInput({ draft, onChange, ...input }: OwnInputProps): ReactNode {
  const t = useTexts(texts);
  const listed = useCategories().find(({ name }) => name === draft.category)?.nameEn;
  return (
    <TextInput
      {...input}
      readOnly={Boolean(listed)}
      variant={listed ? 'filled' : 'default'}
      value={listed ?? input.value}
      description={listed && t('categoryInEnglish')}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export default function LaboratoryScreen(): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const label = labTests.fields.category.label[language];
  const options = useCategories().map((category) => ({
    value: category.name,
    label: pick(category, 'name', language).value,
  }));
  return (
    <ListScreen
      descriptor={labTests}
      words={useWords('laboratory')}
      icon={IconFlask}
      inputs={{ category: CategoryInput, categoryEn: EnglishCategoryInput }}
      buttons={
        <Button
          component={Link}
          to={ADMIN.labCategories}
          variant="default"
          leftSection={<IconListDetails size={16} />}
        >
          {t('categories')}
        </Button>
      }
      filters={(list) => (
        <FilterSelect
          {...{ list, label, options }}
          name="category"
          all={t('all', { name: label })}
        />
      )}
      kind={(test) => pick(test, 'category', language).value}
      facts={(test) => [
        pick(test, 'standards', language).value,
        pick(test, 'duration', language).value,
      ]}
    />
  );
}
