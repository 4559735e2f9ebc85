import {
  GraphQLError,
  Kind,
  type ASTVisitor,
  type SelectionSetNode,
  type ValidationContext,
} from 'graphql';

const MAX_ROOT_FIELDS = 10;
const MAX_FIELDS = 500;

/**
 * Bounds an answer's size by the content's own: few lists per query, and no field of a record
 * repeated under other names. Counting stops at the limit, so fragments that multiply or spread
 * themselves cost nothing.
 */
export function limitWidth(context: ValidationContext): ASTVisitor {
  let fields = 0;
  let rootFields = 0;

  function excessIn({ selections }: SelectionSetNode, isRoot: boolean): string | undefined {
    for (const selection of selections) {
      if (++fields > MAX_FIELDS) return `A query may ask for at most ${MAX_FIELDS} fields`;
      const isField = selection.kind === Kind.FIELD;
      if (isField && isRoot && ++rootFields > MAX_ROOT_FIELDS) {
        return `A query may have at most ${MAX_ROOT_FIELDS} top-level fields`;
      }
      if (isField && !isRoot && selection.alias) return 'Only top-level fields may have an alias';
      const inner =
        selection.kind === Kind.FRAGMENT_SPREAD
          ? context.getFragment(selection.name.value)?.selectionSet
          : selection.selectionSet;
      const excess = inner && excessIn(inner, isRoot && !isField);
      if (excess) return excess;
    }
    return undefined;
  }

  return {
    OperationDefinition(operation) {
      const excess = excessIn(operation.selectionSet, true);
      if (excess) context.reportError(new GraphQLError(excess, { nodes: operation }));
    },
  };
}
