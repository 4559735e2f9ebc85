import {
  ActionIcon,
  NativeSelect,
  SimpleGrid,
  TextInput,
  type NativeSelectProps,
  type TextInputProps,
} from '@mantine/core';
import { LANGUAGES } from '@mihenk/shared/language';
import { IconEye, IconEyeOff } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { LANGUAGE_NAMES } from '../../locales/language';
import { useTexts } from '../../locales/use-texts';

/** Two fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <SimpleGrid cols={{ base: 1, xs: 2 }}>{children}</SimpleGrid>;
}

export function NameField(props: TextInputProps): ReactNode {
  return <TextInput label={useTexts()('fullName')} required autoComplete="off" {...props} />;
}

export function EmailField(props: TextInputProps): ReactNode {
  return (
    <TextInput label={useTexts()('email')} type="email" required autoComplete="off" {...props} />
  );
}

export function PhoneField(props: TextInputProps): ReactNode {
  return <TextInput label={useTexts()('phone')} type="tel" autoComplete="off" {...props} />;
}

export function LanguageField(props: NativeSelectProps): ReactNode {
  const data = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return <NativeSelect label={useTexts()('language')} data={data} {...props} />;
}

/** No `maxLength`: it would cut the last digit off a code that is pasted as `123 456`. */
export function CodeField(props: TextInputProps): ReactNode {
  return (
    <TextInput
      label={useTexts()('code')}
      required
      inputMode="numeric"
      autoComplete="one-time-code"
      placeholder="000000"
      styles={{ input: { letterSpacing: '0.2em' } }}
      {...props}
    />
  );
}

export function PasswordField(props: TextInputProps): ReactNode {
  const t = useTexts();
  const [visible, setVisible] = useState(false);
  const Icon = visible ? IconEyeOff : IconEye;
  return (
    <TextInput
      label={t('password')}
      type={visible ? 'text' : 'password'}
      required
      autoComplete="current-password"
      autoCapitalize="none"
      spellCheck={false}
      rightSection={
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={t(visible ? 'hidePassword' : 'showPassword')}
          onClick={() => setVisible(!visible)}
        >
          <Icon size={18} stroke={1.6} />
        </ActionIcon>
      }
      {...props}
    />
  );
}
