/* Tests include this for cmocka's sake. WASI has none, and the stand-in needs none. */
