import type { AnswerOf, Contract } from '@mihenk/shared/contracts/contract';
import {
  QueryCache,
  QueryClient,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { ApiError, hasCode } from './api-error';
import { request, urlOf, type Input, type InputArgument } from './client';

export const SESSION_KEY = ['session'];

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    // These mean that the account has changed under us. The guard acts on the fresh session.
    onError: (error): void => {
      if (hasCode(error, 'not_signed_in', 'forbidden', 'two_factor_enrolment')) {
        void queryClient.invalidateQueries({ queryKey: SESSION_KEY });
      }
    },
  }),
  defaultOptions: {
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) =>
        failures < 1 && error instanceof ApiError && (error.status === 0 || error.status >= 500),
    },
  },
});

type ReadOptions<Answer> = Omit<UseQueryOptions<Answer>, 'queryKey' | 'queryFn'>;

export function useApi<C extends Contract>(
  contract: C,
  input?: Input<C>,
  options?: ReadOptions<AnswerOf<C>>,
): UseQueryResult<AnswerOf<C>> {
  return useQuery({
    queryKey: [urlOf(contract, input), input?.body],
    queryFn: ({ signal }) => request(contract, { ...input, signal }),
    ...options,
  });
}

/**
 * A write. Whatever is on screen is then read again, so no screen needs to know which lists and
 * counters a write touches. A refusal counts too: it often means that the screen was out of date.
 */
export async function send<C extends Contract>(
  contract: C,
  ...[input]: InputArgument<C>
): Promise<AnswerOf<C>> {
  try {
    const answer = await request(contract, input);
    await queryClient.invalidateQueries();
    return answer;
  } catch (error) {
    void queryClient.invalidateQueries();
    throw error;
  }
}
