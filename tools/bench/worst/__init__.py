"""The worst input for each route, sent beside a table that plays."""
