import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { fromRoot } from '../support/root';
import { ensureChromium } from '../../tests/harness/ensure-chromium';
import { drawings } from './drawings';
import { legalPapers } from './legal-papers';
import { paperHtml } from './paper';
import { technicalPapers } from './technical-papers';

const MARGIN = { top: '18mm', right: '20mm', bottom: '18mm', left: '20mm' };

/** Makes the files in `cms/samples`. They are committed, so only a change to them needs this. */
export async function main(_args: string[], stop: AbortSignal): Promise<void> {
  for (const { file, svg } of drawings) {
    const image = sharp(Buffer.from(svg));
    const encoded = file.endsWith('.png')
      ? image.png({ palette: true })
      : image.webp({ quality: 90 });
    await encoded.toFile(fromRoot(`cms/samples/${file}`));
  }

  const browser = await chromium.launch({ executablePath: await ensureChromium(stop) });
  try {
    const page = await browser.newPage();
    for (const paper of [...legalPapers, ...technicalPapers]) {
      await page.setContent(paperHtml(paper));
      const path = fromRoot(`cms/samples/${paper.name}.pdf`);
      await page.pdf({ path, format: 'A4', margin: MARGIN, printBackground: true });
    }
  } finally {
    await browser.close();
  }
}
