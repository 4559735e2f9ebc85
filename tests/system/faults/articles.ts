import type { ListRecord } from '@mihenk/shared/content/lists';
import { PAGES } from '@mihenk/shared/urls';
import { createClient } from '../../harness/client';
import { unique } from '../../harness/samples';
import { siteIsLive } from '../../harness/site';
import type { Dice } from './dice';
import type { Subject, Writer } from './ledger';
import { auditOf, onlyItemOf, type Stage } from './stage';

type Item = ListRecord<'items'>;

interface State extends Pick<Item, 'title' | 'titleEn' | 'status'> {
  audit: string[];
}

const ITEMS = '/api/content/items';

class Article implements Subject<State> {
  readonly name = unique('sample');
  known: State | null = null;
  private id = '';

  constructor(private readonly stage: Stage) {}

  async observe(): Promise<State | null> {
    const { admin } = this.stage;
    const found = await onlyItemOf<Item>(admin, `${ITEMS}?q=${this.name}`);
    if (!found) return null;
    const { id, title, titleEn, status } = found;
    this.id = id;
    const audit = (await auditOf(admin, 'content', id)).filter((step) => /published/.test(step));
    return { title, titleEn, status, audit };
  }

  async publish(): Promise<void> {
    const { ledger, admin } = this.stage;
    const values = {
      title: unique(`${this.name} tr`),
      titleEn: unique(`${this.name} en`),
      status: 'published',
    } as const;
    const texts = { content: '<p>Örnek metin.</p>', contentEn: '<p>A sample text.</p>' };
    const sent = this.known
      ? admin.patch<Item>(`${ITEMS}/${this.id}`, values)
      : admin.post<Item>(ITEMS, { ...values, ...texts, type: 'news', slug: this.name });
    const audit = [...(this.known?.audit ?? []), 'published'];
    this.id = (await ledger.change('article published', this, { ...values, audit }, sent)).id;
  }

  async unpublish(known: State): Promise<void> {
    const { ledger, admin } = this.stage;
    const next: State = { ...known, status: 'draft', audit: [...known.audit, 'unpublished'] };
    const sent = admin.patch(`${ITEMS}/${this.id}`, { status: 'draft' });
    await ledger.change('article unpublished', this, next, sent);
  }
}

export class Newsroom {
  private readonly articles: Article[] = [];

  constructor(private readonly stage: Stage) {}

  /** Mostly edits, since each new article makes every later build longer. */
  writer(dice: Dice): Writer {
    let article: Article | undefined;
    return () => {
      if (!article || dice.oneIn(12)) this.articles.push((article = new Article(this.stage)));
      const { known } = article;
      return known?.status === 'published' && dice.oneIn(4)
        ? article.unpublish(known)
        : article.publish();
    };
  }

  /** Waits for the site, which nothing prompts but the start itself, and names its wrong pages. */
  async findStalePages(): Promise<string[]> {
    await siteIsLive(this.stage.admin);
    const visitor = createClient(this.stage.product.url);
    const stale: string[] = [];
    for (const { name, known } of this.articles) {
      const titles = { '': known?.title, '/en': known?.titleEn };
      for (const [prefix, title] of Object.entries(titles)) {
        const path = `${prefix}${PAGES.news}/${name}`;
        const { status, body } = await visitor.get<string>(path);
        if (known?.status !== 'published') {
          if (status !== 404) stale.push(`${path} is not published, and answers ${status}`);
        } else if (!body.includes(`${title}`)) stale.push(`${path} does not show "${title}"`);
      }
    }
    return stale;
  }
}
