import type { z } from 'zod';
import type { ErrorCode } from '../errors';

export interface FileLimit {
  maxMb: number;
  /** What a larger file is told, if not `file_too_large`. */
  tooLarge?: ErrorCode;
}

/** One route under `/api`. The server, the SPA's client and the OpenAPI document all read it. */
export interface Contract {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below `/api`, with parameters as `:id`. */
  path: string;
  summary: string;
  query?: z.ZodType;
  /** A JSON body. */
  body?: z.ZodType;
  /** The text fields of a multipart body, which may also hold one part named `file`. */
  form?: z.ZodType;
  /** The largest file for the checked query, where it is not the one that `MAX_UPLOAD_MB` sets. */
  fileLimit?: (query: never) => FileLimit;
  /** The JSON answer, or `file` for bytes. A route with neither answers 204. */
  response?: z.ZodType | 'file';
  /** The status of success, where it is not 200 or 204. */
  status?: 201 | 202;
}

export function contract<const C extends Contract>(definition: C): C {
  return definition;
}

type ParamNames<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type ParamsOf<C extends Contract> = Record<ParamNames<C['path']>, string>;

type Part = 'query' | 'body' | 'form';

/** A part of the request as the client sends it. */
export type Sent<C extends Contract, P extends Part> = C[P] extends z.ZodType
  ? z.input<C[P]>
  : undefined;

/** A part of the request once it is checked and normalised. */
export type Received<C extends Contract, P extends Part> = C[P] extends z.ZodType
  ? z.output<C[P]>
  : undefined;

export type AnswerOf<C extends Contract> = C['response'] extends z.ZodType
  ? z.output<C['response']>
  : void;
