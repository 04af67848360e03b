export function combatFields() {
  return {};
}
