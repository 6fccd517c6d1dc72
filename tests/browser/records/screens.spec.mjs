import { testScreens } from "../screens.mjs";
import { recordsLeg } from "./tour.mjs";

testScreens("records", recordsLeg);
