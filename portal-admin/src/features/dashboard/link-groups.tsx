import { useContext, type ReactNode } from 'react';
import { AdminLinks } from '../../ui/admin-links';
import { Card } from '../../ui/card';
import classes from './link-list.module.css';
import { LinkList } from './link-list';

export function LinkGroups(): ReactNode {
  return (
    <div className={classes.groups}>
      {useContext(AdminLinks).map(({ title, links }) => (
        <Card key={title} flush title={title}>
          <LinkList rows={links} />
        </Card>
      ))}
    </div>
  );
}
