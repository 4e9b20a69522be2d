// What the module asks of its caller. src/words/module.ts describes each.
export declare function isOrdinary(start: i32, end: i32): bool;
export declare function isCommonKatakana(start: i32, end: i32): bool;
export declare function visit(spelling: i32, start: i32, end: i32): void;
