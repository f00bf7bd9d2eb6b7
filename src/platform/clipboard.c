/* A browser takes its time to say whether it has copied, so copying is an action. Pasting is in
 * systems/. */
#include "platform/system_calls.h"

static bool is_answered(void *user) {
    (void)user;
    return system_copy_outcome() != COPY_PENDING;
}

static void copy(act self, void *state) {
    const char **text = state;
    ACT_SCRIPT(self) {
        act_set_result(self, COPY_REFUSED);
        if (system_copy_text(*text)) {
            ACT_AWAIT(self, act_wait_until(self.world, is_answered, NULL));
            act_set_result(self, (int)system_copy_outcome());
        }
    }
}

act clipboard_copy(act_world *world, const char *text) {
    return act_name(act_script_with_state(world, copy, &text, sizeof text), "copy the text");
}
