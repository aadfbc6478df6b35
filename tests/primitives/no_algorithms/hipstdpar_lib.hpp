/* Stands in for rocThrust's header, which takes seconds to parse. */
