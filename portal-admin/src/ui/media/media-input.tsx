import { Button, CloseButton, Stack, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { isMediaAddress } from '@mihenk/shared/content/links';
import type { MediaFile } from '@mihenk/shared/contracts/media';
import type { MediaPurpose } from '@mihenk/shared/media-limits';
import { IconPhoto } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../../locales/use-texts';
import { Notice } from '../notice';
import { pickMedia } from './media-picker';
import { MediaUploader } from './media-uploader';
import classes from './media.module.css';
import { texts } from './texts';
import { takesImagesOnly } from './use-media-uploads';

const TYPING_PAUSE_MS = 500;

interface MediaInputProps {
  label: string;
  purpose: MediaPurpose;
  description?: string;
  required?: boolean;
  error?: ReactNode;
  value: string;
  /** With the file, where the address is one of the library's. */
  onChange: (address: string, file?: MediaFile) => void;
}

function Preview({ label, purpose, value }: MediaInputProps): ReactNode {
  const t = useTexts(texts);
  const [src] = useDebouncedValue(value.trim(), TYPING_PAUSE_MS);
  const [broken, setBroken] = useState<string>();
  if (!value || !isMediaAddress(src)) return null;
  return src === broken ? (
    <Notice tone="warning">{t(purpose === 'logo' ? 'logoBroken' : 'imageBroken')}</Notice>
  ) : (
    <img
      className={classes.preview}
      src={src}
      alt={t('previewOf', { name: label })}
      onError={() => setBroken(src)}
    />
  );
}

/** An address that is typed, or comes from an upload or from the library. */
export function MediaInput(props: MediaInputProps): ReactNode {
  const { purpose, onChange, ...input } = props;
  const t = useTexts(texts);
  const take = (file: MediaFile): void => onChange(file.url, file);
  return (
    <Stack gap={8} role="group" aria-label={t('fileFor', { name: input.label })}>
      <TextInput
        {...input}
        type="url"
        placeholder={t('addressHint')}
        rightSection={
          input.value && (
            <CloseButton
              aria-label={t('clear', { name: input.label })}
              onClick={() => onChange('')}
            />
          )
        }
        onChange={({ target }) => onChange(target.value)}
      />
      {takesImagesOnly(purpose) && <Preview {...props} />}
      <MediaUploader purpose={purpose} onUploaded={take}>
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPhoto size={16} />}
          onClick={() => pickMedia(t('library'), purpose, take)}
        >
          {t('fromLibrary')}
        </Button>
      </MediaUploader>
    </Stack>
  );
}
