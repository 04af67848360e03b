// Loading this registers the actions of frights and hazards.
import "../../actions/hazards/remedy.ts";
import "../../actions/hazards/run-blind.ts";
import "../../actions/hazards/strike.ts";
