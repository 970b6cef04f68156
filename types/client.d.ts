// The types that every module of the browser client can name. Those of the server's JSON are in `Api`.

/** A table whose keys only the game knows, such as an action or a file's content. */
type Json = Record<string, unknown>;
type Point = [number, number];
/** A stock id, or a file's content. */
type Force = string | Json;
type Part = Api.Group["parts"][number];

type Segment<Text> = string extends Text ? "*" : Text;
/** A path as `Api.Routes` has it: whatever is put into a template literal becomes a star, and a query goes. */
type RouteOf<Path> = Path extends `${infer Bare}?${string}`
  ? RouteOf<Bare>
  : Path extends `${infer First}/${infer Rest}`
    ? `${Segment<First>}/${RouteOf<Rest>}`
    : Segment<Path>;

type Got<Path> = Api.Routes["get"][RouteOf<Path> & keyof Api.Routes["get"]];
type Posted<Path> = Api.Routes["post"][RouteOf<Path> & keyof Api.Routes["post"]];
/** No string is one of these unless the server has the route. */
type GetPath<Path> = RouteOf<Path> extends keyof Api.Routes["get"] ? Path : never;
type PostPath<Path> = RouteOf<Path> extends keyof Api.Routes["post"] ? Path : never;
type AtTable<Route extends string> = Posted<`battles/*/${Route}`>;
