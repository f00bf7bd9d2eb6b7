actionlist_dep = declare_dependency(include_directories: '.', dependencies: libm)
