// tweeny's side of tweeners.h.
#include "tweeners.h"

#include <optional>
#include <tweeny/tweeny.h>
#include <vector>

struct tweeny_tweens {
    std::vector<std::optional<tweeny::tween<float>>> tweens;
    std::vector<float> values;
};

static void start_tween(void *self, size_t job) {
    auto &slot = static_cast<tweeny_tweens *>(self)->tweens[job];
    slot.emplace(tweeny::from(0.0f));
    slot->to(target_of(job)).during(TWEEN_SECONDS * 1000).via(tweeny::easing::quadraticOut);
}

static void stop_tween(void *self, size_t job) {
    static_cast<tweeny_tweens *>(self)->tweens[job].reset();
}

static void settle(void * /*self*/) {
}

const churner tweeny_churner = {start_tween, stop_tween, settle};

tweeny_tweens *new_tweeny_tweens(size_t count) {
    auto *self = new tweeny_tweens;
    self->tweens.resize(count);
    self->values.resize(count);
    return self;
}

void step_tweeny_tweens(tweeny_tweens *self, int milliseconds) {
    for (size_t job = 0; job < self->tweens.size(); job++) {
        self->values[job] = self->tweens[job]->step(milliseconds);
    }
}

const float *tweeny_values(const tweeny_tweens *self) {
    return self->values.data();
}

void free_tweeny_tweens(tweeny_tweens *self) {
    delete self;
}
