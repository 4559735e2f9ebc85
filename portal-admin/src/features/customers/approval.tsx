import { Group, Paper } from '@mantine/core';
import type { Account } from '@mihenk/shared/contracts/account-fields';
import { customers, type LikelyOrganization } from '@mihenk/shared/contracts/customers';
import type { ReactNode } from 'react';
import { send, useApi } from '../../api/queries';
import { useTexts } from '../../locales/use-texts';
import { Badge } from '../../ui/badge';
import { Facts } from '../../ui/facts';
import { DialogForm } from '../../ui/form/form';
import { useApiForm } from '../../ui/form/use-api-form';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { notify } from '../../ui/notify';
import { chosenOrganization, EXISTING, MembershipFields, NEW } from './membership-fields';
import { texts } from './texts';

export function AddressBadge({ customer }: { customer: Account }): ReactNode {
  const t = useTexts(texts);
  return customer.emailConfirmed ? (
    <Badge tone="success">{t('confirmed')}</Badge>
  ) : (
    <Badge tone="warning">{t('unconfirmed')}</Badge>
  );
}

interface ApprovalProps {
  customer: Account;
  onDone: () => void;
}

function ApprovalForm({
  customer,
  likely,
  onDone,
}: ApprovalProps & { likely: LikelyOrganization[] }): ReactNode {
  const t = useTexts(texts);
  const form = useApiForm({
    schema: customers.approve.body,
    initialValues: {
      // Anyone can type a company's name, so a likely one is never chosen for the approver.
      choice: likely.length > 0 ? '' : NEW,
      organizationId: '',
      organizationName: customer.companyName ?? customer.fullName,
      isLead: false,
    },
    needs: ({ choice }) => [
      'choice',
      choice === EXISTING && 'organizationId',
      choice === NEW && 'organizationName',
    ],
    toInput: (values) => ({
      organizationId: chosenOrganization(values),
      organizationName: values.choice === NEW ? values.organizationName : undefined,
      isLead: values.isLead,
    }),
    guarded: false,
    submit: async (body) => {
      await send(customers.approve, { params: { id: customer.id }, body });
      onDone();
      notify(t('approvedDone', { name: customer.fullName }));
    },
  });
  const address = (
    <Group component="span" gap={6}>
      {customer.email}
      <AddressBadge customer={customer} />
    </Group>
  );
  return (
    <DialogForm form={form} action={t('approve')}>
      <Paper bg="gray.0" p="sm">
        <Facts
          facts={[
            [t('fullName'), customer.fullName],
            [t('email'), address],
            [t('statedCompany'), customer.companyName],
          ]}
        />
      </Paper>
      {!customer.emailConfirmed && <Notice tone="warning">{t('unconfirmedText')}</Notice>}
      <MembershipFields form={form} nameField="organizationName" likely={likely} />
    </DialogForm>
  );
}

export function Approval(props: ApprovalProps): ReactNode {
  const likely = useApi(
    customers.likelyOrganizations,
    { params: { id: props.customer.id } },
    { staleTime: 'static', gcTime: 0 },
  );
  return (
    <Loaded query={likely}>{({ items }) => <ApprovalForm {...props} likely={items} />}</Loaded>
  );
}
