# Everything in Lanebots that has no pixels.

rules_dep = declare_dependency(dependencies: demo_dep)
