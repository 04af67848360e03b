// The clock's actions, which load when time first moves.
import "../../actions/clock/advance.ts";
import "../../actions/clock/fate.ts";
