export function clockFields() {
  return {};
}
