// Anchored objects and lambdas that own, cancel and delete each other at random. No lambda may run
// for an object that has gone, and when the world has gone too, nothing may be left.
//
//     test_tangles [COUNT]
#include "actionlist.hpp"

#include <cstdio>
#include <random>
#include <set>
#include <vector>

namespace {

void require(bool condition, const char *what) {
    if (!condition) {
        std::fprintf(stderr, "this does not hold: %s\n", what);
        std::abort();
    }
}

struct thing;

struct tangle {
    std::minstd_rand random;
    act_world *world = nullptr;
    std::set<int> alive;
    std::vector<std::shared_ptr<thing>> things{4};
    std::vector<act> actions{act{}};
    int born = 0, deeds = 0;

    size_t roll(size_t sides) {
        return random() % sides;
    }
    act build(const std::shared_ptr<thing> &subject);
    void do_something();
};

struct thing {
    tangle &all;
    int number;
    float x = 0;
    actionlist::anchor anchor;

    explicit thing(tangle &owner) : all(owner), number(owner.born++), anchor(owner.world, this) {
        all.alive.insert(number);
    }
    ~thing() {
        all.alive.erase(number);
    }
};

act tangle::build(const std::shared_ptr<thing> &subject) {
    std::shared_ptr<thing> kept_alive = roll(2) == 0 ? things[roll(things.size())] : nullptr;
    auto react = [this, kept_alive, number = subject->number] {
        require(alive.count(number) == 1, "its object is alive");
        do_something();
        require(!kept_alive || alive.count(kept_alive->number) == 1, "so are its captures");
    };
    const actionlist::anchor &anchor = subject->anchor;
    auto signal = static_cast<act_signal>(roll(ACT_FINISHED + 1));
    switch (roll(5)) {
    case 0:
        return act_serial(act_wait(world, 0.2), anchor.call(react));
    case 1:
        return act_repeat(anchor.interval(0.2, react), 2);
    case 2:
        return anchor.on(act_tween_by(world, &subject->x, 1, 0.3), signal, react);
    case 3:
        anchor.on(actions[roll(actions.size())], signal, react);
        return anchor.script(react);
    default:
        return anchor.on(act_wait(world, 0.3), signal, react);
    }
}

void tangle::do_something() {
    if (++deeds > 300) {
        return;
    }
    std::shared_ptr<thing> &slot = things[roll(things.size())];
    size_t way = roll(8);
    if (way == 0 || !slot) {
        std::exchange(slot, std::make_shared<thing>(*this)).reset();
    } else if (way == 1) {
        (roll(2) == 0 ? act_cancel : act_skip)(actions[roll(actions.size())]);
    } else if (!act_is_finished(act_root(world))) {
        act built = build(std::shared_ptr<thing>(slot));
        actions.push_back(built);
        act_push(way == 2 ? act{} : act_root(world), way == 3 ? act{} : built, 0);
    }
}

void play(unsigned seed) {
    tangle all;
    all.random.seed(seed);
    {
        actionlist::world world(
            {nullptr, [](const char *text, void *) { require(false, text); }, nullptr});
        all.world = world;
        for (int step = 0; step < 80; step++) {
            all.do_something();
            act_update(world, step % 4 == 0 ? 0.1 : 0);
        }
    }
    all.things.clear();
    require(all.alive.empty(), "every object was destroyed");
}

} // namespace

int main(int argc, char **argv) {
    unsigned long count = argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 200;
    for (unsigned seed = 1; seed <= count; seed++) {
        play(seed);
    }
    return EXIT_SUCCESS;
}
