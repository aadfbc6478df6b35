#pragma once

#define hipsolverVersionMajor 3
#define hipsolverVersionMinor 0
#define hipsolverVersionPatch 0
