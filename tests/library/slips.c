/* Slips in a script, which slips.sh compiles one at a time. With no SLIP it is right. */
#include "actionlist.h"

void knock(act self, void *user);

void knock(act self, void *user) {
    int *count = user;
    ACT_LOCALS(self, my, int i;);
    ACT_SCRIPT(self) {
#if SLIP == 1
        for (int i = 0; i < 3; i++) {
            ACT_AWAIT(self, act_wait(self.world, 1));
        }
#elif SLIP == 2
        int before = *count;
        ACT_AWAIT(self, act_wait(self.world, 1));
        *count = before + 1;
#elif SLIP == 3
        switch (*count) {
        case 1:
            ACT_AWAIT(self, act_wait(self.world, 1));
        }
#elif SLIP == 4
        switch ((act_signal)*count) {
        default:
            ACT_AWAIT(self, act_wait(self.world, 1));
        }
#else
        for (my->i = 0; my->i < *count; my->i++) {
            ACT_AWAIT(self, act_wait(self.world, 1));
        }
#endif
    }
}
