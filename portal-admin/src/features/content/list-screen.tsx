import type { ListDescriptor } from '@mihenk/shared/content/descriptor';
import { contentContracts, type EditedRecord } from '@mihenk/shared/contracts/content';
import type { Contract } from '@mihenk/shared/contracts/contract';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { Card } from '../../ui/card';
import { NewButton } from '../../ui/create-button';
import { ListFrame } from '../../ui/list/list-view';
import { useList, type List } from '../../ui/list/use-list';
import { Page } from '../../ui/page';
import { DeletedButton } from './deleted-records';
import { ListFilters } from './list-filters';
import type { AnyRecord, ListSpec } from './list-spec';
import { EditForm, NewForm } from './record-form';
import { RecordRow } from './record-row';
import classes from './records.module.css';
import { useOpenForm } from './use-open-form';

export function ListScreen<D extends ListDescriptor>(
  props: ListSpec<D, EditedRecord<D>>,
): ReactNode {
  const spec = props as unknown as ListSpec;
  const { descriptor, words, icon, fixed } = spec;
  const contract = contentContracts(descriptor).list as Contract as Contract & {
    query: z.ZodObject;
  };
  const list = useList(contract, { fixed }) as List<AnyRecord, string>;
  const forms = useOpenForm();
  const editedId = forms.target?.id;

  function rowsOf(records: AnyRecord[]): ReactNode {
    const byId = new Map(records.map((record) => [record.id, record]));
    // The open form stays, at the top, when a search or another page leaves its record out.
    const ids = editedId && !byId.has(editedId) ? [editedId, ...byId.keys()] : [...byId.keys()];
    return (
      <ul className={classes.records} aria-label={words.title}>
        {ids.map((id) => {
          const record = id === editedId ? undefined : byId.get(id);
          return (
            <li key={id}>
              {record ? (
                <RecordRow
                  spec={spec}
                  list={list}
                  record={record}
                  onEdit={() => forms.open({ id })}
                />
              ) : (
                <EditForm spec={spec} forms={forms} id={id} />
              )}
            </li>
          );
        })}
      </ul>
    );
  }

  return (
    <Page
      back
      title={words.title}
      description={words.description}
      actions={
        <>
          {spec.buttons}
          <DeletedButton descriptor={descriptor} />
          <NewButton label={words.create} onClick={() => forms.open({})} />
        </>
      }
    >
      {spec.banner}
      {forms.target && !editedId && (
        <Card flush>
          <NewForm spec={spec} forms={forms} />
        </Card>
      )}
      <ListFrame
        list={list}
        keep={Boolean(editedId)}
        filters={<ListFilters spec={spec} list={list} />}
        empty={{ icon, title: words.none }}
        notFound={words.notFound}
      >
        {rowsOf}
      </ListFrame>
    </Page>
  );
}
