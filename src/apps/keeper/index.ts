// What loads when a request is made, answered or drawn.
import "../../actions/keeper/proposals.ts";
import { REQUEST_CARD } from "../../chat/keeper/request-card.ts";
import { registerCardKind } from "../../kit/cards/render.ts";

registerCardKind("request", REQUEST_CARD);
