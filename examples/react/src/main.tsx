import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Home } from "./Home";
import { Match } from "./Match";

const id = new URLSearchParams(location.search).get("match");

createRoot(document.body.appendChild(document.createElement("main"))).render(
  <StrictMode>
    <h1>
      <a href="./">Linkhall in React</a>
    </h1>
    {id ? <Match id={id} /> : <Home />}
  </StrictMode>,
);
