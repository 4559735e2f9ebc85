import { startProduct, type Product, type ProductOptions } from './product';
import { startSmtp, type Smtp } from './smtp';

export interface ProductWithMail extends Product {
  mail: Smtp;
}

/** A product that delivers to an SMTP server of its own. `stop` stops both. */
export async function startProductWithMail(options: ProductOptions = {}): Promise<ProductWithMail> {
  const mail = await startSmtp();
  try {
    const product = await startProduct({ ...options, env: { SMTP_URL: mail.url, ...options.env } });
    return { ...product, mail, stop: () => product.stop().finally(mail.stop) };
  } catch (error) {
    await mail.stop();
    throw error;
  }
}
