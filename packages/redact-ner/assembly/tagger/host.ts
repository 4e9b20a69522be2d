// What the module asks of its caller. src/tagger/module.ts describes each.
export declare function entryOfHash(hash: i32): i32;
export declare function summaryOf(entry: i32): i32;
export declare function isCommonRun(first: i32, last: i32): bool;
export declare function record(place: i32, feature: i32, group: i32): void;
export declare function exp(power: f64): f64;
