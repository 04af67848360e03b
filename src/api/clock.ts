import { advanceTime, type Span } from "../actions/clock/requests.ts";
import { isRecord } from "../core/json.ts";

export const clockApi = {
  /** Resolves to the summary card, or to null when nothing fell due. */
  advanceTime: (span: Span = {}) => advanceTime(isRecord(span) ? span : {}),
};
