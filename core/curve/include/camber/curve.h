#pragma once

// Everything in Camber::curve.
#include <camber/aim.h>
#include <camber/baked_curve.h>
#include <camber/bezier_curve.h>
#include <camber/follower.h>
#include <camber/geometry.h>
#include <camber/speed_plan.h>
