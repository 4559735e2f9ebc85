import { STANDING_SERVICES } from '@mihenk/shared/requests';
import { fold } from '@mihenk/shared/text/fold';
import type { APIContext } from 'astro';
import { onePage, type PageProps } from '../../cms/static-paths';
import type { ServiceOption } from '../../islands/ServiceChoices';

export const getStaticPaths = onePage(({ services }) => ({
  services: services.map(({ slug, title }): ServiceOption => ({ id: slug, name: title })),
}));

/** The quote form's choices. As a file of their own they do not weigh on every page. */
export function GET({ props }: APIContext<PageProps & { services: ServiceOption[] }>): Response {
  const { language } = props.frame;
  const options = [...props.services];
  const calibration = STANDING_SERVICES.calibration[language];
  if (
    !options.some(({ id, name }) => id === 'calibration' || fold(name.value) === fold(calibration))
  ) {
    options.push({ id: 'calibration', name: { value: calibration, language } });
  }
  return Response.json(options);
}
