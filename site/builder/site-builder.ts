import path from 'node:path';
import type { PublicContent } from '@mihenk/shared/content/public-content';
import {
  KEPT_RELEASES,
  type BuildOrder,
  type BuildSetting,
  type Built,
  type PreviewOrder,
} from '@mihenk/shared/release';
import { SITE_ASSETS } from '@mihenk/shared/urls';
import { editionsOf, languagesOf } from '../src/cms/editions';
import { redirectsOf } from '../src/cms/entries';
import type { CompiledSite } from './compiled-site';
import { ContentCopy } from './content-copy';
import { PropsDigests } from './digest';
import { PictureCache } from './picture-cache';
import { storePreview, withDraft } from './preview';
import { readRelease, ReleaseFolder, type Release } from './release-folder';
import { storePages } from './store-pages';

/**
 * A photo takes about a second to resize. With more new ones than this, as after a restore, a build
 * does not wait: its pages show them as they were uploaded, until a later build finds them done.
 */
const MOST_AWAITED_IMAGES = 10;

/** Makes releases and previews from the compiled site. It takes one call at a time. */
export class SiteBuilder {
  private readonly copy: ContentCopy;
  private readonly cache: PictureCache;
  private readonly digests = new PropsDigests();
  /** The last releases that it made, by folder, so that their manifests need not be read again. */
  private readonly made = new Map<string, Release>();

  constructor(
    private readonly site: CompiledSite,
    cmsOrigin: string,
    private readonly cacheDir: string,
  ) {
    this.copy = new ContentCopy(cmsOrigin);
    this.cache = new PictureCache(cmsOrigin, cacheDir);
  }

  /** Does ahead of time what the first build would have to do for all of the content. */
  async warmUp(setting: BuildSetting): Promise<void> {
    const { content } = await this.copy.update();
    const { pictures } = await this.cache.prepare(content, MOST_AWAITED_IMAGES);
    const pages = await this.site.listPages(editionsOf(content, pictures, setting));
    this.digests.of(pages);
  }

  async build(order: BuildOrder): Promise<Built> {
    const { content, rebuild } = await this.copy.update();
    if (order.preview) return this.buildPreview(order, order.preview, content);

    const { pictures, files, unresized } = await this.cache.prepare(content, MOST_AWAITED_IMAGES);
    const pages = await this.site.listPages(editionsOf(content, pictures, order));
    const generation = `${this.site.fingerprint} ${rebuild}`;
    const folder = new ReleaseFolder(
      order.releaseDir,
      generation,
      this.releaseIn(order.retiredReleaseDir),
    );
    const { assets } = this.site;
    for (const [name, file] of Object.entries(assets.manifest.files))
      folder.link(name, file, assets.folder + name);
    for (const [name, file] of files)
      folder.link(`${SITE_ASSETS}/${name}`, file, `${this.cacheDir}/${name}`);

    const previous = this.releaseIn(order.previousReleaseDir);
    const { rendered, scriptSets } = await storePages(
      pages,
      this.digests.of(pages),
      folder,
      previous?.manifest.generation === generation ? previous : undefined,
    );
    const release = folder.seal({
      scriptSets,
      scriptHashes: [...new Set(Object.values(scriptSets).flat())].sort(),
      redirects: redirectsOf(content.items, languagesOf(content)),
      maintenance: content.settings.features.maintenanceMode,
    });
    this.made.set(order.releaseDir, release);
    for (const dir of [...this.made.keys()].slice(0, -KEPT_RELEASES)) this.made.delete(dir);
    this.cache.forgetOthers();
    return { ok: true, rendered, unresized };
  }

  private async buildPreview(
    order: BuildOrder,
    preview: PreviewOrder,
    published: PublicContent,
  ): Promise<Built> {
    const content = withDraft(published, preview.item);
    const { pictures, files, unresized } = await this.cache.prepare(content, MOST_AWAITED_IMAGES);
    const pages = await this.site.listPages(
      editionsOf(content, pictures, { ...order, preview: { base: preview.base } }),
    );
    const pictureFiles = new Map(files.map(([name]) => [name, path.join(this.cacheDir, name)]));
    const rendered = await storePreview(preview, pages, pictureFiles, order.releaseDir);
    return { ok: true, rendered, unresized };
  }

  private releaseIn(dir: string | undefined): Release | undefined {
    return dir === undefined ? undefined : (this.made.get(dir) ?? readRelease(dir));
  }
}
