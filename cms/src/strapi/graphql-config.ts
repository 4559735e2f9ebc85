export function graphqlConfig(): object {
  return { shadowCRUD: false, landingPage: false };
}
