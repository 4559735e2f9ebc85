import type { ReactElement } from 'react';

export interface FieldProps {
  /** Sets the fields of this form apart from others on the page. */
  formName: string;
  name: string;
  label: string;
  problem?: string;
  optional?: boolean;
  /** It shares its row on a wide screen. */
  half?: boolean;
  type?: 'email' | 'tel';
  autoComplete?: string;
  /** Makes it a text area. */
  rows?: number;
}

export function Field({
  formName,
  label,
  problem,
  optional,
  half,
  ...rest
}: FieldProps): ReactElement {
  const id = `${formName}-${rest.name}`;
  const Control = rest.rows ? 'textarea' : 'input';
  return (
    <div className={half ? 'field half' : 'field'}>
      <label htmlFor={id} className={optional ? undefined : 'required'}>
        {label}
      </label>
      <Control
        {...rest}
        id={id}
        className="input"
        required={!optional}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem ? `${id}-problem` : undefined}
      />
      {problem && (
        <p id={`${id}-problem`} className="field-note problem">
          {problem}
        </p>
      )}
    </div>
  );
}
