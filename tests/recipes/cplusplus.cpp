// The C++ recipe, for the players, which are written in C.
#include "recipes_cpp.inc"

extern "C" act cpp_fountain(act sparks, int count) {
    return fountain(sparks, count);
}

// The toast is the script's own, so it is destroyed wherever the script ends. The result is the
// length of what it showed.
extern "C" act cpp_toast(act_world *world) {
    return actionlist::script(world, [toast = std::make_unique<Toast>(world)](act self) {
        ACT_SCRIPT(self) {
            act_push(act_root(self.world), toast->show(self.world, "Your progress has been saved."),
                     0);
            ACT_AWAIT(self, act_wait(self.world, 1));
            act_set_result(self, static_cast<int>(toast->text.size()));
        }
    });
}
