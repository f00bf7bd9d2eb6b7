// State that cannot be copied as bytes must not compile. See check-refusals.
#include "actionlist.hpp"

#include <string>

// Each use has a type of its own, since a compiler complains of a type only once.
template <int use> struct state {
#ifdef WITH_STRING
    std::string name;
#else
    char name[8];
#endif
};

void every_way_to_give_state(act_world *world, act_fn run);

void every_way_to_give_state(act_world *world, act_fn run) {
    state<1> one{};
    const state<2> two{};
    state<3> three{};
    state<4> four{};
    state<5> five{};
    void *untyped = &one;
    act_custom(world, nullptr, nullptr);
    act_custom(world, nullptr, untyped);
    actionlist::create<state<0>>(act_root(world));          // refused
    act_custom(world, nullptr, &one);                       // refused
    act_interval(world, nullptr, &two, 1);                  // refused
    act_instant(world, nullptr, &three);                    // refused
    act_tween_custom(world, nullptr, &five, nullptr, 1, 1); // refused
    act_script_with_state(world, run, &four, sizeof four);  // refused
}
